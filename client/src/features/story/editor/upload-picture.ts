import { uploadFile } from '../../../shared/api/upload-file';

export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp';

/** Gives the id of the new story file. */
export async function uploadPicture(eventId: string, file: File): Promise<string> {
  const response = await uploadFile(`/uploads/events/${eventId}/picture`, file);
  return ((await response.json()) as { id: string }).id;
}
